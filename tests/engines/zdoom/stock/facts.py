"""What a program declares, as plain values that compare across programs."""

from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import NO_SLOT
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS
from painchance.engines.zdoom.vm.states import State
from painchance.engines.zdoom.vm.symbols import NO_BIT, Constant, Field, TypeSymbol


def place(state):
    return None if state is None else (state.owner.key, state.index)


def whole(program, type, number):
    """Each program numbers its own names, sounds, sprites and labels."""
    if type is types.LABEL:
        return program.labels[number].keys
    tables = {types.NAME: program.names, types.SOUND: program.sounds, types.SPRITE: program.sprites}
    return tables[type].text(number).lower() if type in tables else number


def pointed_at(program, target):
    if target is None or isinstance(target, State):
        return place(target)
    return target.kind.key


def constant(program, value):
    if value is None:
        return None
    number = whole(program, value.type, value.whole)
    return value.type.name.lower(), number, value.reals, value.text, pointed_at(program, value.ref)


def symbol(program, it):
    if isinstance(it, Constant):
        return constant(program, it.value)
    if isinstance(it, TypeSymbol):
        return it.type.name.lower(), it.modifiers, it.version
    if isinstance(it, Field):
        return it.type.name.lower(), it.modifiers, it.version, it.bit
    parameters = [
        (one.key, one.type.name.lower(), one.is_out, constant(program, one.default))
        for one in it.parameters
    ]
    returns = [one.name.lower() for one in it.returns]
    receiver = it.self_class and it.self_class.key
    modifiers = it.modifiers & ~mod.NATIVE
    return returns, parameters, it.has_ellipsis, modifiers, it.version, it.uses, receiver


def stored(program, holder, type, slot):
    if type.form == types.ARRAY:
        slots = range(slot, slot + type.width, type.of.width)
        return [stored(program, holder, type.of, it) for it in slots]
    if type.bank == INTS:
        return whole(program, type, holder.ints[slot])
    if type.bank == FLOATS:
        return list(holder.floats[slot : slot + type.width])
    if type.bank == TEXTS:
        return holder.texts[slot]
    return pointed_at(program, holder.refs[slot])


def defaults(program, kind):
    """Of every field and flag, inherited or not."""
    found = {}
    for ancestor in kind.lineage:
        for key, field in ancestor.symbols.items():
            if not isinstance(field, Field) or field.getter or field.modifiers & mod.STATIC:
                continue
            holder = kind.meta if field.modifiers & mod.META else kind.defaults
            if field.bit == NO_BIT:
                type = types.SPRITE if key == "crouchsprite" else field.type  # declared as an int
                found[ancestor.key, key] = stored(program, holder, type, field.slot)
        for key, flag in ancestor.info.flags.items() if ancestor.info else ():
            if flag.slot != NO_SLOT:
                found[ancestor.key, "+" + key] = kind.defaults.ints[flag.slot] >> flag.bit & 1
    return found


def info(program, kind):
    it = kind.info
    name = program.names.text
    return {
        "labels": {key: place(state) for key, state in it.labels.items()},
        "properties": {key: [one.name for one in fields] for key, fields in it.properties.items()},
        "drops": [(name(one.name).lower(), one.probability, one.amount) for one in it.drop_items],
        "pain": {name(key).lower(): value for key, value in it.pain_chances.items()},
        "factors": {name(key).lower(): value for key, value in it.damage_factors.items()},
        "others": (it.state_uses, it.display_name, it.game_filter, it.spawn_id),
    }


def written(node):
    text = node.text if node.form == tree.STRING else node.key or node.text
    return node.form, text.lower(), node.whole, node.real, [written(it) for it in node.parts]


def action(function):
    if function is None:
        return None
    if function.is_anonymous:
        return written(function.body.read())
    return function.title.lower()


def states(program, kind):
    return {
        it.index: (
            *(program.sprites.text(it.sprite), it.frame, it.tics, it.tic_range, it.flags, it.uses),
            *(it.offset_x, it.offset_y, action(it.action), place(it.next)),
        )
        for it in kind.info.states
    }
