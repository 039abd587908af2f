Brightwell added the Ember 300 to its recall and offered a $25 bonus on top of the refund, and returns reached 60 percent.
Some recalled heaters were still sold in thrift shops.
A lawsuit by families revealed that the company hid the flaw for 18 months.
Chief executive Gordon Leake resigned.
A new safety rule for heaters would take effect next year.
