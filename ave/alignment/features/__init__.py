"""The features that are read off an alignment, one file for each group."""

from ave.alignment.features import answer, denied, different, equal, kind, missing, place

GROUPS = [each.GROUP for each in (equal, different, denied, missing, kind, answer, place)]
