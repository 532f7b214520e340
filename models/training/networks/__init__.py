"""The networks and their training loop. Integer arrays come in, an ONNX file goes out: no text is seen here."""
