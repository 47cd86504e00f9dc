"""What turns static/ and the compiled games into a site. parlour.builder puts it together."""
