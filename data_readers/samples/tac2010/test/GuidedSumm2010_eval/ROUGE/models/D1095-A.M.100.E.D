A junior auditor uncovered payments from Silverbirch Capital to the wife of Leonard Quayle, who ran the Harrowgate pension fund.
Quayle was arrested for fraud and bribery, accused of steering $150 million to the firm for $2.4 million in bribes.
He and the firm's founder, Conrad Ashby, pleaded not guilty in July and will be tried in February.
