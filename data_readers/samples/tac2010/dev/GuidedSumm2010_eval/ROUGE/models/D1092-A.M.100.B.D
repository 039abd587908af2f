Fertilizer runoff, dredging and anchors threaten the seagrass of Tamsin Bay, which has shrunk by half since 1985.
The grass holds the sea floor in place, is food for dugongs and is a nursery for a fishery worth 18 million dollars a year.
Countermeasures include an anchoring ban and 5 million dollars for farmers.
Dredging continues because the port employs 2,000 people.
