Leonard Quayle was convicted of fraud and bribery after a five-week trial in which jurors heard recordings of him demanding money.
He claimed the payments were his wife's consulting fees.
Judge Miriam Oakes sentenced him to 14 years, and he plans to appeal.
Ashby, who admitted paying bribes of cash and a yacht, got five years.
