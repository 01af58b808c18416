# To add a language, list it here and in core/support/language.h; ./dev format then writes seula_<language>.ts.
# The English catalogue holds only plural forms, since the sources have the other texts.
set(QT_I18N_SOURCE_LANGUAGE en)
set(QT_I18N_TRANSLATED_LANGUAGES de zh_CN)
add_library(seula_translations STATIC)
target_link_libraries(seula_translations PRIVATE Qt6::Core)
qt_add_translations(seula_translations
  TS_FILE_BASE seula
  SOURCE_TARGETS seula seula_ui seula_core
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
  LUPDATE_OPTIONS -locations none -no-obsolete
  LRELEASE_OPTIONS -silent)
