; Compares on the x87: 2,000 balls fall, and bounce off the floor.
; expect: 4276
%define FRAMES 6000
%include "frame.inc"
frame:  mov si, balls
        mov cx, 2000
        test bp, bp
        jnz .ball
.start: mov [y], cx
        fild word [y]
        fmul dword [eighth]
        fst dword [si]
        fmul dword [eighth]
        fstp dword [si + 4]
        add si, 8
        loop .start
        ret
.ball:  fld dword [si + 4]
        fadd dword [eighth]
        fld dword [si]
        fadd st0, st1
        fabs
        fcom dword [floor]
        fnstsw ax
        sahf
        jbe .free
        fsubr dword [floor]
        fadd dword [floor]
        fxch
        fchs
        fxch
.free:  fist word [y]
        fstp dword [si]
        fstp dword [si + 4]
        imul di, [y], 320
        add di, cx
        inc byte [es:di]
        add si, 8
        loop .ball
        ret
y:      dw 0
eighth: dd 0.125
floor:  dd 190.0
balls:
