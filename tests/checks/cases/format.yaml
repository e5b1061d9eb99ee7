format: 2
title: Later
