rulebook: {}
