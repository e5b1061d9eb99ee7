format: 1
title: Example
subtitle: Nothing yet
