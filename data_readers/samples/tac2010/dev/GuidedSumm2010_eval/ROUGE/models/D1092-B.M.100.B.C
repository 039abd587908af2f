Tamsin Bay's seagrass made its first gain in two decades in 2006.
Seventy percent of farmers now use less fertilizer.
A court stopped the dredging because the port had not studied the harm, and the port will now dump its mud on land.
Divers have planted 200,000 shoots.
Fewer dugongs are starving, but prawn catches have not recovered.
