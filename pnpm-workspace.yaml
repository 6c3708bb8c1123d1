packages:
  - packages/*
  - apps/*
engineStrict: true
updateNotifier: false
confirmModulesPurge: false
allowBuilds:
  esbuild: false
  sharp: false
