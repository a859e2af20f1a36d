# yaml-language-server: $schema=../rules.schema.json
#
# The roles that constructions give. Constructions with the same role are equivalent.

semantic:
  roles:
    subject: {distance: 1}
    object: {distance: 1}
    of: {distance: 1}
    oblique: {distance: 1}
    modifier: {distance: 0.5}
    complement: {distance: 0.5}
    clause: {distance: 2}
    same: {distance: 0.3, shares: true}
    conjunct: {distance: 0.3, shares: true}
