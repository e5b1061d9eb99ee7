format: 1
title: Example
subtitle: Warning: the bridge is out
