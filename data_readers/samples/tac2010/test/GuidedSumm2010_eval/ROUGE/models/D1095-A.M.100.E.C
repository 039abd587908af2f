Federal prosecutors charged Leonard Quayle and investment manager Conrad Ashby in a bribery scheme that cost the Harrowgate city pension fund $110 million.
The fund serves 11,000 workers and retirees.
Its money went into failed hotels.
Both men pleaded not guilty, and a judge froze their assets.
Quayle was released on $1 million bail.
