"""The second host of `play`: it answers the page's requests in the browser, under Pyodide.

Like `play` it does no I/O. The page loads from IndexedDB what is asked for, and saves what changed.
"""
