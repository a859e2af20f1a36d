"""The best partial embedding of a hypothesis that the text does not hold whole."""

from collections.abc import Collection, Iterator

from ave.proof.embedding import Embedding, Goal

_MOST_RIVALS = 12
Branch = tuple[int, int | None, bool]
"""A child in the spanning tree, the number of its link, and whether it is that link's dependent."""
Placed = tuple[float, tuple[tuple[int, int], ...]]


class Closest:
    """The best partial embedding, by dynamic programming over a spanning tree of the claim."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._memo: dict[tuple[int, int], Placed] = {}
        tops = (number for number in goal.claim.nodes if not goal.claim.above[number])
        self._root = goal.slot if goal.slot is not None else next(tops, min(goal.claim.nodes))
        self._tree = self._spanning_tree()

    def _spanning_tree(self) -> dict[int, list[Branch]]:
        claim = self._goal.claim
        tree: dict[int, list[Branch]] = {self._root: []}
        waiting, rest = [self._root], iter(claim.nodes)
        while len(tree) < len(claim.nodes):
            if not waiting:
                waiting = [next(number for number in rest if number not in tree)]
                tree[self._root].append((waiting[0], None, True))
                tree[waiting[0]] = []
            here = waiting.pop(0)
            for number, link in enumerate(claim.links):
                child = link.dependent if link.head == here else link.head
                if here in (link.head, link.dependent) and child not in tree:
                    tree[here].append((child, number, child == link.dependent))
                    tree[child] = []
                    waiting.append(child)
        return tree

    def embedding(self) -> Embedding:
        goal, root = self._goal, self._root
        places = list(goal.candidates[root])
        if goal.slot is None:
            places += self._substitutes()
        if goal.slot is None or not places:
            near = (goal.text.nodes[p] for some in goal.candidates.values() for p in some)
            places += sorted({-1 - sentence for node in near for sentence in node.sentences})
        best = max((self._placed(root, place) for place in places), key=_score, default=(0, ()))
        return Embedding(goal, dict(best[1]))

    def rivals(self) -> Iterator[Embedding]:
        """For each other phrase that has one of the answer's links, the best embedding."""
        for place in self._substitutes():
            _, image = self._placed(self._root, place, without=self._goal.answer)
            yield Embedding(self._goal, dict(image), is_rival=True)

    def _substitutes(self) -> list[int]:
        goal, found = self._goal, set()
        for child, number, is_dependent in self._tree[self._root]:
            for ends in goal.shown[number] if number is not None else ():
                mine, theirs = ends if is_dependent else ends[::-1]
                if theirs in goal.candidates[child] and mine != theirs:
                    found.add(mine)
        return sorted(found - goal.candidates[self._root].keys())[:_MOST_RIVALS]

    def _placed(self, node: int, place: int, without: Collection[int] = ()) -> Placed:
        """The best for a subtree whose top is at a place; below 0, nowhere but in a sentence."""
        if not without and (node, place) in self._memo:
            return self._memo[node, place]
        goal = self._goal
        match = goal.candidates[node].get(place)
        score = match.strength if match else 0.0
        image: tuple[tuple[int, int], ...] = ((node, place),) if place >= 0 else ()
        for branch in self._tree[node]:
            if branch[0] not in without:
                more, part = self._branch(branch, place, bool(match or without))
                score, image = score + more, image + part
        if not without:
            self._memo[node, place] = score, image
        return score, image

    def _branch(self, branch: Branch, place: int, is_matched: bool) -> Placed:
        goal, (child, number, is_dependent) = self._goal, branch
        sentences = goal.text.nodes[place].sentences if place >= 0 else {-1 - place}
        candidates, strengths = goal.candidates[child], goal.strengths
        credits: dict[int, float] = {}
        links = goal.shown[number] if number is not None and place >= 0 else None
        if links:
            for ends, shown in links.items():
                mine, theirs = ends if is_dependent else ends[::-1]
                if mine == place and (theirs in candidates or self._tree[child]):
                    is_full = is_matched and theirs in candidates
                    credits[theirs] = shown.strength * (1.0 if is_full else strengths.near)
        best = self._placed(child, -1 - max(sentences))
        for other in dict.fromkeys((*candidates, *credits)):
            score, image = self._placed(child, other)
            if other in credits:
                score += credits[other]
            elif sentences.isdisjoint(goal.text.nodes[other].sentences):
                score *= strengths.elsewhere
            elif is_matched and links is not None:
                score += goal.nearness(place, other)
            if score > best[0]:
                best = score, image
        return best


def _score(placed: Placed) -> float:
    return placed[0]
