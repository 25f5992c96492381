"""`map` as CSV and as a post."""

from __future__ import annotations

from painchance.report.balance.sheets import csv_text
from painchance.report.maps import words
from painchance.report.post import Post
from painchance.results.maps import MapsResult


def maps_csv(result: MapsResult) -> str:
    """One row for each map and skill, and one for each map that could not be read."""
    types = words.ammo_types(result)
    head = ["map", "skill", "monsters", "hit_points", *types, "health", "armor", "ammo_ratio"]
    head += ["ammo_ratio_with_melee", "error", *(f"needed_{it}" for it in types), "weapons"]
    rows: list[list[object]] = [[*head, "doubts"]]
    for each in result.maps:
        for it in each.skills:
            ratios = it.ammo_ratio, it.ammo_ratio_with_melee, it.error, *it.needed.values()
            said = " ".join(it.weapons), ". ".join(it.doubts)
            rows.append([each.name, it.skill, *words.counts(it), *ratios, *said])
    rows += ([it.map, *[""] * (len(head) - 1), words.unread_line(it)] for it in result.unread)
    return csv_text(rows)


def maps_post(result: MapsResult) -> Post:
    post = Post(words.heading(result))
    post.paragraph(words.terms(result))
    post.paragraph(words.verdict(result))
    skill = words.shown_skill(result)
    if len(result.maps) == 1:
        post.grid(words.by_skill(result, result.maps[0]))
        if (budget := result.maps[0].skill(skill)).foes:
            post.heading(f"What each monster costs on skill {skill}")
            post.grid(words.foes(result, budget))
            post.paragraph(f"The budget spends what has a star. {words.weapons(result, budget)}")
    elif result.maps:
        post.heading(f"Skill {skill}")
        post.grid(words.by_map(result, skill))
        post.heading("The ratio of ammunition to need")
        post.grid(words.ratios(result))
    post.paragraph(f"{words.RATIO} {words.MELEE}")
    post.bullets([*map(words.unread_line, result.unread), *words.doubts(result)])
    return post
