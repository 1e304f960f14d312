; x87 arithmetic and compares: a Julia set.
; expect: 59E2
%define FRAMES 24
%include "frame.inc"
frame:  mov word [y], -100
.row:   mov word [x], -160
.pixel: fild word [y]
        fidiv word [zoom]
        fild word [x]
        fidiv word [zoom]
        mov cx, 24
.iter:  fld st1
        fmul st0, st0
        fld st1
        fmul st0, st0
        fld st1
        fadd st0, st1
        ficomp word [four]
        fnstsw ax
        fsubrp st1, st0
        fadd dword [re]
        fxch st2
        fmulp st1, st0
        fadd st0, st0
        fadd dword [im]
        fxch
        sahf
        ja .plot
        loop .iter
.plot:  fcompp
        mov ax, bp
        add al, cl
        stosb
        inc word [x]
        cmp word [x], 160
        jl .pixel
        inc word [y]
        cmp word [y], 100
        jl .row
        ret
re:     dd -0.375
im:     dd 0.25
zoom:   dw 128
four:   dw 4
x:      dw 0
y:      dw 0
