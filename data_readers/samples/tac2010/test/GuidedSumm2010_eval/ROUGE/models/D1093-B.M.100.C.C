Three suspects were arrested on March 3.
One, Mira Solan, testified against the Tesar brothers and received 12 years, while they got life in prison and plan to appeal.
The explosives were stolen from a quarry.
President Vasko unveiled a memorial and promised each victim's family 50,000 euros.
The Northern Ridge Front declared a cease-fire in September.
