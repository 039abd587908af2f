Fifteen people died and 74 were injured when a suitcase bomb went off at the Velmora railway station during the morning rush hour.
The Northern Ridge Front, which seeks independence for the mountain provinces, said it carried out the attack.
The ticket hall was destroyed and trains were halted.
Soldiers were deployed, and a reward of 200,000 euros was offered.
