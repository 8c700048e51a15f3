## Starting a server

serve-port-taken = another program is listening on this port
serve-cannot-listen = cannot listen here: { $detail }
serve-folder-in-use = another server is using this folder
serve-cannot-store = cannot store rooms here: { $detail }
serve-no-folder = this user has no data folder, so name one
serve-few-files = the limit on open files allows { $players } players at once; `ulimit -n` raises it
