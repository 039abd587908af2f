Some 800,000 Brightwell space heaters were recalled because they can catch fire.
Three people have died and 19 have been hurt.
Engineers blame a cheap plastic switch.
The elderly are in the greatest danger.
Owners should unplug the heaters and return them for a refund.
Television advertisements and visits by firefighters are spreading the warning.
