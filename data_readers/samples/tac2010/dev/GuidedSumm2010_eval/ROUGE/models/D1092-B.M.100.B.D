After a court halted dredging, the port warned that 300 jobs were at risk but later dropped its appeal.
Nitrogen in the bay has dropped by a fifth as farmers cut fertilizer.
Sixty percent of the shoots planted by volunteers have survived.
Despite a cyclone that buried 400 hectares under mud, the seagrass has grown by 4 percent.
