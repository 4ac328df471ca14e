# For stories told under an installed mod.
# shellcheck shell=bash disable=SC2034

# example NAME [FIELDS]: the mod without luck or natural recovery, so that each figure can be worked out. A monster has
# 20 HP, 8 attack and no defence. The player's 2 defence lets 30/40 of a blow through, and the knife does 85% of 10.
example() {
    echo "{\"extends\":\"$1\",\"hits\":null,\"criticals\":null,\"damage\":null,\"body\":null,\"recovery\":null${2:+,$2}}" >rules.json
    RULES=$PWD/rules.json FIGURES='"hp":20,"attack":8,"defense":0'
}

# holding KIND [FIELDS]: a player whose pack has that alone.
holding() {
    player "{\"pack\":[{\"kind\":\"$1\"${2:+,$2}}]}"
}
