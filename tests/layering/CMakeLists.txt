# A project in miniature, built by the real cmake/Modules.cmake. Tests.cmake builds it with each
# FAULT, and expects a refusal that names the fault.

cmake_minimum_required(VERSION 3.21)
project(layering LANGUAGES CXX)

include(../../cmake/Modules.cmake)

four_module(core/base)
four_module(engine/middle DEPENDS base)

# top includes base, which middle declares too.
if(FAULT STREQUAL passed_on)
  four_module(engine/top DEPENDS middle)
elseif(FAULT STREQUAL undeclared)
  four_module(engine/top)
else()
  four_module(engine/top DEPENDS base middle)
endif()

if(FAULT STREQUAL page_on_engine)
  four_module(page/front DEPENDS middle)
elseif(FAULT STREQUAL engine_on_page)
  four_module(page/front)
  four_module(engine/other DEPENDS front)
endif()
