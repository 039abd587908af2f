Castwick received $40 million in federal aid and began building a new levee, six feet higher than the old one.
Houses on the flood plain are being bought out.
An independent inquiry concluded that leaks found by inspectors caused the break.
Warning sirens that failed will be replaced by August.
Residents have sued the levee district for ignoring the warnings.
