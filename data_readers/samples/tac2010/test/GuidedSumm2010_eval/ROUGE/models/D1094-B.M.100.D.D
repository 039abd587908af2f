Eight deaths are now blamed on Brightwell heaters, and 350,000 more have been recalled.
Company memos showed that it knew in 1998 that the heaters could catch fire.
In October 2000 it agreed to a $4 million fine and a $31 million settlement with victims and their families.
Regulators want a second automatic shutoff in all new heaters.
