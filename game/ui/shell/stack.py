"""The scenes that are open. Dialogs are scenes too, never nested loops."""

from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    is_dialog: bool

    def enter(self) -> None: ...

    def refresh(self) -> None: ...

    def close(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class Stack(Generic[S]):
    def __init__(self) -> None:
        self.scenes: list[S] = []

    @property
    def top(self) -> S:
        return self.scenes[-1]

    def visible(self) -> list[S]:
        """The top screen, and the top dialog if there is one."""
        screens = [scene for scene in self.scenes if not scene.is_dialog]
        return [*screens[-1:], *(scene for scene in self.scenes[-1:] if scene.is_dialog)]

    def push(self, scene: S) -> None:
        self.scenes.append(scene)
        self._entered()

    def pop(self) -> None:
        self.scenes.pop().close()
        self._entered()

    def return_to(self, scene: S) -> None:
        self._close_above(scene)
        self._entered()

    def unwind(self) -> None:
        """Close all but the first scene, without entering it. A `push` must follow."""
        if self.scenes:
            self._close_above(self.scenes[0])

    def _close_above(self, scene: S) -> None:
        while len(self.scenes) > 1 and self.top is not scene:
            self.scenes.pop().close()

    def _entered(self) -> None:
        for scene in self.visible()[:-1]:
            scene.refresh()
        self.top.enter()
