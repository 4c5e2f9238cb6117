"""A class in teams: the children count off, and one from each team is up at a time."""

from bamsematch.protocol.messages import Rota


def team_sizes(children: int, teams: int) -> tuple[int, ...]:
    """Empty unless there is a child for every team."""
    sizes = tuple(len(range(team, children, teams)) for team in range(teams))
    return sizes if all(sizes) else ()


def rota(sizes: tuple[int, ...], turns: int) -> Rota:
    """A team with no child of that number sends its children in turn, one for each round."""
    rounds, index = divmod(turns, max(sizes))
    up = (index if index < size else (rounds + size // 2) % size for size in sizes)
    return Rota(index + 1, tuple(child + 1 for child in up), turns)
