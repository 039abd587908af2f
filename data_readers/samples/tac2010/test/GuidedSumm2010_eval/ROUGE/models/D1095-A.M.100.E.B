The FBI investigated Harrowgate pension director Leonard Quayle after an auditor questioned fees paid to a company owned by his wife.
He is accused of accepting $2.4 million from Conrad Ashby of Silverbirch Capital in return for investments.
Quayle pleaded not guilty to 14 counts of fraud and bribery and faces up to 30 years in prison.
