"""Which of a file's definitions the kata means."""

from __future__ import annotations

import os

from .failures import FILE, SOLUTION, UnfitError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from .loading import Program

TAKES_ANY_NUMBER = 0x04


def spelling(name: str, among: Iterable[str]) -> str | None:
    """The name itself, else another spelling of it: `isValidBST` is `is_valid_bst`."""
    letters = name.replace("_", "").lower()
    same = [other for other in among if other.replace("_", "").lower() == letters]
    return min(same, key=lambda other: (other != name, is_helper(other), not other.islower()), default=None)


def is_helper(name: str | None) -> bool:
    """`_solve` or `solve_` beside `solve` is its private part."""
    return name is not None and name.strip("_") != name


def method_name(owner: type, name: str) -> str | None:
    return spelling(name, (member for member in dir(owner) if callable(getattr(owner, member, None))))


def own_classes(program: Program) -> dict[str, type]:
    members = program.namespace.items()
    return {name: member for name, member in members if isinstance(member, type) and member.__module__ == SOLUTION}


def find_class(program: Program, name: str, methods: list[str]) -> type | None:
    """The class of this name if it has the methods, else the last or only one that has."""
    classes = own_classes(program)
    able = {key: owner for key, owner in classes.items() if all(method_name(owner, method) for method in methods)}
    exact = {key: owner for key, owner in able.items() if not any(is_helper(method_name(owner, m)) for m in methods)}
    able = exact or able
    named = spelling(name, able)
    if named:
        return able[named]
    if len(set(able.values())) > 1:
        last = able.get("Rules") or able.get(os.environ.get("KATA_CLASS", ""))
        if last:
            return last
        raise UnfitError(f"`{methods[0]}` is defined in {' and '.join(able)}; call one of them `{name}`")
    return next(iter(able.values()), None)


def find_function(program: Program, owner_name: str, name: str, count: int) -> Callable[[], Any]:
    """What gives the function for a case: a method of a new object, or a free function."""
    members = program.namespace.items()
    free = spelling(name, (key for key, member in members if is_own_function(member)))
    methods = {key: method_name(owner, name) for key, owner in own_classes(program).items()}
    exact = [key for key, method in methods.items() if method and not is_helper(method)]
    is_method = (exact or methods.get(owner_name)) if is_helper(free) else owner_name in exact
    if free and not is_method:
        function = program.namespace[free]
        check(program, function, free, count)
        return lambda: function
    owner = find_class(program, owner_name, [name])
    if owner is None:
        raise UnfitError(f"no function is named `{name}`, in any spelling")
    check_constructor(program, owner, 0)
    method = checked_method(program, owner, name, count)
    return lambda: getattr(owner(), method)


def checked_method(program: Program, owner: type, name: str, count: int) -> str:
    """The class's spelling of a method that takes `count` arguments."""
    method = method_name(owner, name)
    if method is None:
        raise UnfitError(f"`{owner.__name__}` has no method `{name}`, in any spelling")
    declared = next((vars(base)[method] for base in owner.__mro__ if method in vars(base)), None)
    check(program, getattr(owner, method), method, count, has_self=not isinstance(declared, staticmethod))
    return method


def check_constructor(program: Program, owner: Any, count: int) -> None:
    if count and owner.__init__ is object.__init__ and owner.__new__ is object.__new__:
        raise UnfitError(f"`{owner.__name__}` has no `__init__`, but the kata passes it {count}")
    check(program, owner.__init__, f"{owner.__name__}.__init__", count, has_self=True)


def check(program: Program, function: Any, name: str, count: int, has_self: bool = False) -> None:
    function = unwrapped(function)
    if not is_own_function(function):
        return
    code = function.__code__
    program.refuse_absent_names(code)
    most = code.co_argcount - has_self
    least = most - len(function.__defaults__ or ())
    if count < least or (count > most and not code.co_flags & TAKES_ANY_NUMBER):
        takes = f"{max(most, 0)} parameter{'' if most == 1 else 's'}"
        if has_self:
            takes += f" after `{code.co_varnames[0] if code.co_argcount else 'self'}`"
        raise UnfitError(f"`{name}` takes {takes}, but the kata passes {count}", code.co_firstlineno)


def is_own_function(member: Any) -> bool:
    code = getattr(unwrapped(member), "__code__", None)
    return getattr(code, "co_filename", None) == FILE


def unwrapped(function: Any) -> Any:
    """The function behind `@cache`. A decorator written in Python may take other parameters, and so stays on."""
    return function if hasattr(function, "__code__") else getattr(function, "__wrapped__", function)
