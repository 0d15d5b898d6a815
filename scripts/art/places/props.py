def prop_svg(name: str) -> str:
    return name
