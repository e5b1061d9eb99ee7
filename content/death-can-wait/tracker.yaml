tracker: {}
