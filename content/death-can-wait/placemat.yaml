placemat: {}
