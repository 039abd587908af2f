Ashby changed his plea to guilty and became the main witness.
A federal jury found Quayle guilty on 12 counts.
On June 30 Quayle was sentenced to 14 years in prison and Ashby to five.
Quayle's wife was not charged.
Harrowgate has recovered $45 million of its losses, and pensions will not be cut.
