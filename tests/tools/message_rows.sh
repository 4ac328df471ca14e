#!/bin/sh
# Reads states, and prints how many there are, and how many of their 80x24 screens needed more than three message lines.
# The messages lie between a screen's last rule and its last row.
dx-tui --dump --size 80x24 | awk '
    /^──/ { rule = (NR - 1) % 24 + 1 }
    NR % 24 == 0 { screens++; over += rule && 23 - rule > 3; rule = 0 }
    END { print screens, over }'
