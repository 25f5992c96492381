"""The actions that the oldest DECORATE puts on its frames, where it has no way to write one."""

from typing import Final

EXPLODE: Final = "A_Explode"
SHATTER: Final = "A_FreezeDeathChunks"
UNBLOCK: Final = "A_NoBlocking"
# By label: the action that makes the sound, and the one that also clears the way.
SOUNDS: Final = {
    "Death": ("A_Scream", "A_ScreamAndUnblock"),
    "Burn": ("A_ActiveSound", "A_ActiveAndUnblock"),
}
