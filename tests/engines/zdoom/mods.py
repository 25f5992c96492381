"""Small DECORATE and ZScript mods, written on the spot."""

import painchance

BODY = "Health 1000 Radius 20 Height 56 Speed 8 Monster"


def load(tmp_path, *texts, rules=None):
    paths = [tmp_path / f"mod{number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    return painchance.load(*paths, rules=rules)


def victim(name="Victim", properties="", labels=("Pain",)):
    states = "".join(f"{label}:\nTNT1 A 7\nGoto Spawn\n" for label in labels)
    return (
        f"actor {name} {{ {BODY} {properties}\nStates {{\nSpawn:\nTNT1 A -1\nStop\n"
        f"{states}Death:\nTNT1 A -1\nStop\n}} }}\n"
    )


def missile(name="Shot", properties="", damage=10):
    return (
        f"actor {name} {{ Projectile Radius 4 Height 4 Speed 16 Damage ({damage}) {properties}\n"
        "States {\nSpawn:\nTNT1 A 2\nStop\n} }\n"
    )


def chances(result):
    return {outcome.state: outcome.expected for outcome in result.outcomes}
