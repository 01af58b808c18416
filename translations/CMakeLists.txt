# The target update_translations rewrites the catalogues from the sources. A language is added by copying
# seula_en.ts, which holds the source texts, to seula_<language>.ts.
file(GLOB catalogues CONFIGURE_DEPENDS seula_*.ts)
qt_add_translations(seula
  TS_FILES ${catalogues}
  SOURCE_TARGETS seula seula_ui seula_core
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
  LUPDATE_OPTIONS -locations none -no-obsolete
  LRELEASE_OPTIONS -silent)
