format: 1
title: Example
subtitle: Café au lait
