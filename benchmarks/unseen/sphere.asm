; Compares on the x87: rays hit or miss a shaded sphere.
; expect: 613E
%define FRAMES 400
%include "frame.inc"
frame:  mov dx, -100
.row:   mov bx, -160
.pixel: mov [v], bx
        fild word [v]
        fmul st0, st0
        mov [v], dx
        fild word [v]
        fmul st0, st0
        faddp
        lea ax, [bp + 50]
        and ax, 127
        imul ax, ax
        mov [v], ax
        fisubr word [v]
        ftst
        fnstsw ax
        sahf
        mov al, 0
        jb .miss
        fsqrt
        fist word [v]
        mov al, [v]
.miss:  fstp st0
        add [es:di], al
        inc di
        inc bx
        cmp bx, 160
        jne .pixel
        inc dx
        cmp dx, 100
        jne .row
        ret
v:      dw 0
