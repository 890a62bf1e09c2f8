# The shipped settings in compendium order, each with its version.
# Raise a version whenever the text changes, so that a world holding the old one is offered the new.
last-floor: 3
tsar-bear: 3
slow-light: 3
