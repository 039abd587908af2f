Five more people, including two children, died in heater fires.
Brightwell had overruled an engineer who proposed a metal switch costing 30 cents more.
It was fined $4 million for failing to report the defect and will pay victims $31 million.
Regulators proposed that all new heaters have a heat-resistant switch and a second automatic shutoff.
