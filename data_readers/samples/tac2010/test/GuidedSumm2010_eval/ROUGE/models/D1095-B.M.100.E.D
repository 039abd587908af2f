Quayle received 14 years in prison and must repay $9 million for defrauding the pension fund.
He will appeal.
The evidence included recordings and the testimony of Conrad Ashby, who pleaded guilty, forfeited $20 million and was sentenced to five years.
An independent board will now approve the fund's investments.
