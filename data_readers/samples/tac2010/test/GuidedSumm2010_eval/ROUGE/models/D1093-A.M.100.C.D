The Northern Ridge Front claimed a rush hour bombing at Velmora's central railway station that killed 15 people and wounded 74 others.
Two men were seen leaving a suitcase beside the ticket office, and police published their pictures.
The government offered a reward, tightened border checks and put 3,000 soldiers at stations and airports.
