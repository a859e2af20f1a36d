"""The semantic features, one file for each group."""

from ave.semantic.measures import answer, claim, conflict, context, kind, place, role

GROUPS = (
    kind.GROUP,
    answer.GROUP,
    place.GROUP,
    place.CLAUSE,
    role.GROUP,
    conflict.GROUP,
    claim.GROUP,
    context.GROUP,
)
