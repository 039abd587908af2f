On February 8 separatists of the Northern Ridge Front bombed the main station in Velmora to avenge their imprisoned leader, Stefan Korda.
The death toll rose to 15.
Rescuers worked all night under the fallen glass roof, and hospitals appealed for blood.
President Lena Vasko declared three days of mourning.
Police are hunting two men seen at the station.
