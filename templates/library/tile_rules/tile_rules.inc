; What the scan (tile_rules.s) and the tiles' turns (tile_turns.s) share. See tile_rules.h.

.include "world_map.inc"

RULE_LIES      = 1
RULE_FALLS     = 2
RULE_CRAWLS    = 3

TRAIT_ROUND    = $80
TRAIT_SIEVE    = $40
TRAIT_ROLLS    = $20
TRAIT_FIRM     = $10
TRAIT_VOLATILE = $08
TRAIT_FRAGILE  = $04
TRAIT_DEADLY   = $02
TRAIT_PREY     = $01

ACTED          = $80                    ; on a tile that the scan has yet to reach, and must pass
UNMARKED       = $7f

; Pointers that, with the scan's Y, reach the tile whose turn it is and its neighbours. The first
; four have been passed, and the middle four are in the order of the headings.
.globalzp around, tile, budget
ABOVE_LEFT     = 0
ABOVE_RIGHT    = 2
LEFT           = 4
ABOVE          = 6
RIGHT          = 8
BELOW          = 10
BELOW_LEFT     = 12
BELOW_RIGHT    = 14
HERE           = 16

.global _rules_rule, _rules_detail, _rules_next, _rules_traits, _rules_struck, _rules_noise
.global _rules_noises
.global rules_next_tile
.global rules_disturb, rules_drop, rules_fall, rules_crawl, rules_spread, rules_change, rules_explode
