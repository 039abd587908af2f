"""CL Research's Knowledge Management System, as at DUC 2005 (Litkowski 2005)."""
