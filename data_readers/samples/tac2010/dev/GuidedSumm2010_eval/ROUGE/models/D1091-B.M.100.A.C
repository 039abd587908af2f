Records showed that repairs to the leaking levee were delayed for lack of money.
Levee district director Paul Renneker resigned and residents sued.
In April 400 families were still living in trailers, though the water was safe to drink.
By June, 210 owners had accepted federal offers for their houses, and construction of a new $22 million levee had started.
