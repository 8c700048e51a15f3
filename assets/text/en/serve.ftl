## Why a server does not start

serve-port-taken = another program is listening on this port
serve-cannot-listen = cannot listen here: { $detail }
serve-folder-in-use = another server is using this folder
serve-cannot-store = cannot store rooms here: { $detail }
serve-no-folder = this user has no data folder, so name one
